<script lang="ts">
  import type { Lists } from '@cantina/shared/rulesets/skirmish/roster.ts';
  import type { Build } from '@cantina/shared/rulesets/skirmish/schemas.ts';
  import * as terms from '@cantina/shared/rulesets/skirmish/terms.ts';
  import { bound, drafting } from '../../forms/bound.ts';
  import * as ask from '../../forms/fields.ts';
  import Form from '../../forms/Form.svelte';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import NewLook from '../../looks/NewLook.svelte';
  import { figureLook } from '@cantina/shared/rulesets/skirmish/look.ts';

  const { lists, onmake }: { lists: Lists; onmake: (build: Omit<Build, 'side'>) => unknown } = $props();
  const draft = useDraft<Omit<Build, 'side'>>('figure', {
    name: '',
    look: 'hero',
    rep: 4,
    armour: 'sb',
    guns: ['laser-pistol'],
    blade: 'unarmed',
    gear: [],
    skills: [],
    star: true,
    jedi: false,
  });
  // It is kept after it is sent too, because the next figure is often much like the last.
  const build = $derived(draft.value);

  function setJedi(jedi: boolean): void {
    Object.assign(
      build,
      jedi ? { jedi, look: 'jedi', blade: 'lightsabre', guns: [] } : { jedi, look: 'hero' },
    );
  }

  const { most, skills } = terms;
  const armours = terms.armourIds.map((id) => [id, terms.armourName(id)] as const);
  const skillNames = terms.skillIds.map((id) => [id, skills[id].name] as const);
  const at = $derived(drafting(build));
  const guns = $derived(bound(build.guns, (guns) => (build.guns = guns.slice(-most.guns))));
  const fields = $derived([
    ask.name(at('name')),
    ask.number('Rep', at('rep'), most.rep, 1),
    ask.toggle('Jedi', bound(build.jedi, setJedi), 'Blocks shots, pushes and leaps'),
    ask.toggle('Star', at('star'), 'Chooses what to do under fire'),
    ask.menu('Armour', at('armour'), armours),
    ask.some(
      `Guns, up to ${most.guns}`,
      guns,
      Object.values(lists.guns).map(({ id, name, range }) => [id, `${name} ${range}″`]),
    ),
    ask.one('In melee', at('blade'), ask.byName(lists.blades)),
    ask.some('Gear', at('gear'), ask.named(terms.gearNames)),
    ask.some('Skills', at('skills'), skillNames),
    build.skills.map((id) => ask.note(`${skills[id].name}. ${skills[id].text}`)),
  ]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onmake($state.snapshot(build));
  }
</script>

<form class="stack" onsubmit={submit}>
  <NewLook name={build.name} usual={figureLook(build)} />
  <Form {fields} />
  <button class="primary big">Add this figure</button>
</form>
