import { openLevel } from './support/heist';
import { expect, test } from './support';

test('a heist has its level’s setting and prize, or those of its job', async ({ caper, page }) => {
  const expectLook = async (setting: string, prize: string) => {
    const board = page.getByRole('application');
    await expect(board).toHaveAttribute('data-setting', setting);
    await expect(board.locator('[data-prize]')).toHaveAttribute('data-prize', prize);
  };
  await openLevel(caper, page, 'setting: ship\nprize: owl\n#####\n#S*E#\n#####');
  await expectLook('ship', 'owl');

  await caper.play('heist', { id: 'say-cheese' });
  await expectLook('opera', 'mask');

  const stages = 'stage: heist say-cheese at shop\nstage: safe 1\nstage: safe 2';
  const { id } = await caper.keep('job.txt', `title: Trunk Call\nprize: elephant\n${stages}`);
  await caper.open({ room: 'jobs', id });
  await page.getByRole('button', { name: 'Slip past the guards' }).tap();
  await expectLook('shop', 'elephant');
});
