<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { HeistLook } from '~/bindings';
  import PictureButton from '~/kit/PictureButton.svelte';
  import { t } from '~/messages';
  import Ink from '../art/Ink.svelte';
  import ToolIcon from './ToolIcon.svelte';
  import type { Tool } from './tools';

  interface Props extends Omit<ComponentProps<typeof PictureButton>, 'label' | 'children'> {
    tool: Tool;
    look: HeistLook;
  }

  const { tool, look, ...button }: Props = $props();
</script>

<PictureButton label={t.heist.editor.tools[tool].name} {...button}>
  <Ink><ToolIcon {tool} {look} /></Ink>
</PictureButton>
