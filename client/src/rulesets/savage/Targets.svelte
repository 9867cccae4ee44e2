<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { gapOf } from '@cantina/shared/rulesets/savage/planning/field.ts';
  import type { Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { useGame } from './context.ts';
  import Select from '../../ui/Select.svelte';

  interface Props {
    label?: string;
    figure: Figure;
    among: readonly Figure[];
    value: Id | undefined;
    /** The words for having no target, if that is allowed. */
    nobody?: string | undefined;
    onpick: (target: Id | undefined) => void;
  }

  const { label = 'Target', figure, among, value, nobody, onpick }: Props = $props();
  const context = useGame();

  function words(other: Figure): string {
    const notes = [
      other.side === figure.side && 'ally',
      other.shaken && 'Shaken',
      `${gapOf(context.view.game, figure, other)}″`,
    ];
    return other.id === figure.id
      ? `${other.name} (yourself)`
      : `${other.name} (${notes.filter(Boolean).join(', ')})`;
  }

  const options = $derived<[Id | undefined, string][]>(among.map((other) => [other.id, words(other)]));
</script>

<Select {label} options={nobody ? [[undefined, nobody], ...options] : options} {value} {onpick} />
