<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { toggled } from '@cantina/shared/engine/records.ts';
  import type { Lists } from '@cantina/shared/rulesets/skirmish/roster.ts';
  import type { Build } from '@cantina/shared/rulesets/skirmish/schemas.ts';
  import {
    armourIds,
    armourName,
    gearIds,
    gearNames,
    looks,
    most,
    skillIds,
    skills,
  } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import Chips from '../../ui/Chips.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { lookIcons } from './picture.ts';

  const { lists, onmake }: { lists: Lists; onmake: (build: Omit<Build, 'side'>) => unknown } = $props();
  const build = $state<Omit<Build, 'side'>>({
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

  function setJedi(jedi: boolean): void {
    Object.assign(build, jedi ? { jedi, look: 'jedi', blade: 'lightsabre', guns: [] } : { jedi });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onmake($state.snapshot(build));
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="label">Name<input bind:value={build.name} required maxlength={limits.name} /></label>
  <Stepper label="Rep" value={build.rep} min={1} max={most.rep} onchange={(rep) => (build.rep = rep)} />
  <Toggle label="Jedi" detail="Blocks shots, pushes and leaps" on={build.jedi} onchange={setJedi} />
  <Toggle
    label="Star"
    detail="Chooses what to do under fire"
    on={build.star}
    onchange={(on) => (build.star = on)}
  />
  <Chips
    legend="Looks like a"
    options={looks.map((value) => ({ value, label: value, icon: lookIcons[value] }))}
    picked={[build.look]}
    onpick={(look) => (build.look = look)}
  />
  <label class="label">
    Armour
    <select bind:value={build.armour}>
      {#each armourIds as armour (armour)}<option value={armour}>{armourName(armour)}</option>{/each}
    </select>
  </label>
  <Chips
    legend="Guns, up to {most.guns}"
    options={Object.values(lists.guns).map(({ id, name, range }) => ({
      value: id,
      label: `${name} ${range}″`,
    }))}
    picked={build.guns}
    onpick={(gun, on) => (build.guns = toggled(build.guns, gun, on).slice(-most.guns))}
  />
  <Chips
    legend="In melee"
    options={Object.values(lists.blades).map(({ id, name }) => ({ value: id, label: name }))}
    picked={[build.blade]}
    onpick={(blade) => (build.blade = blade)}
  />
  <Chips
    legend="Gear"
    options={gearIds.map((value) => ({ value, label: gearNames[value] }))}
    picked={build.gear}
    onpick={(gear, on) => (build.gear = toggled(build.gear, gear, on))}
  />
  <Chips
    legend="Skills"
    options={skillIds.map((value) => ({ value, label: skills[value].name }))}
    picked={build.skills}
    onpick={(skill, on) => (build.skills = toggled(build.skills, skill, on))}
  />
  {#each build.skills as skill (skill)}<small><b>{skills[skill].name}.</b> {skills[skill].text}</small>{/each}
  <button class="primary big">Add this figure</button>
</form>
