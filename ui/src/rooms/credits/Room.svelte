<script lang="ts">
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';

  const LIBRARIES = [
    ['Tauri', 'MIT / Apache-2.0'],
    ['Svelte', 'MIT'],
    ['Fluent', 'Apache-2.0'],
    ['three.js', 'MIT'],
    ['perfect-freehand', 'MIT'],
    ['uqr', 'MIT'],
    ['SQLite', t.credits.publicDomain],
    ['rusqlite', 'MIT'],
    ['Rapier', 'Apache-2.0'],
    ['pathfinding', 'MIT / Apache-2.0'],
    ['microlp', 'Apache-2.0'],
    ['resvg, usvg', 'MIT / Apache-2.0'],
    ['dot_vox', 'MIT'],
    ['feed-rs', 'MIT'],
    ['html5ever, xml5ever', 'MIT / Apache-2.0'],
    ['scraper', 'ISC'],
    ['reqwest', 'MIT / Apache-2.0'],
    ['rustls', 'MIT / Apache-2.0 / ISC'],
    ['serde', 'MIT / Apache-2.0'],
  ];
</script>

<Screen title={t.credits.title} scrolls>
  <div class="column">
    <section class="paper">
      <h2>{t.credits.ideas}</h2>
      <p>{t.credits.ideasLine}</p>
      {#each t.credits.works as { name, by, gave } (name)}
        <div class="work">
          <h3>{name}</h3>
          <p><b>{by}</b> {gave}</p>
        </div>
      {/each}
    </section>
    <section class="paper">
      <h2>{t.credits.art}</h2>
      {#each t.credits.artLines as line (line)}<p>{line}</p>{/each}
    </section>
    <section class="paper">
      <h2>{t.credits.code}</h2>
      <ul translate="no">
        {#each LIBRARIES as [name, licence] (name)}<li><b>{name}</b> {licence}</li>{/each}
      </ul>
    </section>
  </div>
</Screen>

<style>
  .work {
    padding: 6px 10px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
  }
  h3 {
    font-size: 1.3rem;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    border-top: 2px dotted var(--paper-dark);
  }
</style>
