<script lang="ts">
  import Shapes from '../../../art/Shapes.svelte';
  import { droid } from './droid';
  import { jedi } from './jedi';
  import { traveller } from './traveller';
  import { trooper } from './trooper';

  interface Props {
    playbook: string;
    /** One pick per look row, in the playbook's order. */
    look: readonly string[];
    size?: number;
  }

  const { playbook, look, size = 56 }: Props = $props();
  const artists = new Map(Object.entries({ jedi, trooper, droid }));
  const drawing = $derived(artists.get(playbook)?.(look) ?? traveller(playbook, look));
</script>

<svg width={size} height={size} viewBox="0 0 100 100" aria-hidden="true"><Shapes {drawing} /></svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
    border-radius: 50%;
    overflow: hidden;
  }
</style>
