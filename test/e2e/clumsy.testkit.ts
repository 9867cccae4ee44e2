import { pick } from '@cantina/shared/engine/chance.ts';
import type { Random } from '@cantina/shared/engine/dice.ts';
import type { CDPSession } from 'playwright-core';
import { expect } from 'vitest';
import type { Control, Glance } from './glance.testkit.ts';
import type { Person } from './person.testkit.ts';
import type { Table } from './venue.testkit.ts';

/** These leave the table, end it or the seat, or open a window of the browser's own. */
const elsewhere =
  /^(Watch the (replay|film)|The story so far|Download|Print|Delete|Make MC|Remove$|Replace the inv|Packs|TV mode|Copy|Share|Read aloud|Hear)|photo|picture|file/i;

interface Setting {
  readonly table: Table;
  readonly seat: string;
  readonly key: string;
  /** This seat's heroes, by name. */
  heroes(): Promise<Record<string, string>>;
  /** Has the rest of the table do something, and says words that show when the page has heard of it. */
  othersAct(): Promise<string>;
}

/** Someone who taps everything twice, and presses Back, reloads and turns the phone halfway through things. */
export class Clumsy {
  readonly tally = { actions: 0, back: 0, reload: 0, turn: 0, drafts: 0 };
  /** What they did, for the report of a failure. */
  readonly diary: string[] = [];
  private readonly tried = new Set<string>();
  /** The taps that lead from a fresh page to what is in front now. */
  private trail: Control[] = [];
  /** The hero who was picked when the open dialog was asked for. */
  private meant: string | undefined;
  private lastEntry = '';

  constructor(
    private readonly person: Person,
    private readonly finger: CDPSession,
    private readonly random: Random,
    private readonly setting: Setting,
  ) {}

  private get page() {
    return this.person.page;
  }

  async step(): Promise<void> {
    const before = await this.glance();
    await this.tapTwice(await this.choose(before), before);
    const now = await this.glance();
    const box = pick(
      this.random,
      now.controls.filter((each) => each.role === 'textbox' && each.empty && !this.tried.has(each.name)),
    );
    if (box) await this.slipWhileTyping(box, now);
    else if (now.dialogs.length > 0 && this.random(3) === 1) await this.slip();
    else if (this.random(3) === 1) await this.othersAct();
  }

  /** Back gets out of every dialog, and whatever the table is waiting for can then be found and tapped. */
  async findWayOn(): Promise<void> {
    const { table, key } = this.setting;
    const { view, offers } = await table.look(key);
    const wanted = offers
      .filter(({ group, intent }) => group === 'answer' && intent)
      .map(({ label }) => label);
    const isWanted = ({ name }: Control) => wanted.some((label) => name.startsWith(label));
    this.diary.push(`look for a way on: ${wanted.join(' | ')}`);
    for (let presses = 0; ; presses++) {
      const { dialogs, controls } = await this.glance();
      if (controls.some(isWanted)) return;
      if (dialogs.length === 0) break;
      expect(presses, `Back does not get out of “${dialogs.at(-1)}”`).toBeLessThan(30);
      await this.back();
    }
    // The MC's answers are mostly for other people, and are folded away.
    if (wanted.length === 0 || view.table.paused || key === table.key) return;
    const heroes = Object.keys(await this.setting.heroes());
    const tabs = (await this.glance()).controls.filter(({ role }) => role === 'tab');
    const look = async () => {
      for (const name of [...tabs.slice(0, 1).map((tab) => tab.name), ...heroes]) {
        const place = (await this.glance()).controls.findLast((each) => each.name === name);
        if (place && !place.on) await this.tapOnce(place);
        if ((await this.glance()).controls.some(isWanted)) return true;
      }
      return (await this.glance()).controls.some(isWanted);
    };
    await expect.poll(look, { message: `no way to answer with ${wanted.join(' or ')}` }).toBe(true);
  }

  private async glance(): Promise<Glance> {
    let seen: Glance = { dialogs: [], controls: [] };
    const count = async () => (seen = await this.page.evaluate(() => eyes.glance())).controls.length;
    await expect.poll(count, { message: 'there is nothing to tap' }).toBeGreaterThan(0);
    return seen;
  }

  /** They are drawn to what moves the game on, and to what they have not tried. */
  private async choose({ dialogs, controls }: Glance): Promise<Control> {
    const { table, key } = this.setting;
    const offered = (await table.look(key)).offers.flatMap(({ intent, label }) => (intent ? label : []));
    const weightOf = ({ name, role, on }: Control): number => {
      if (role === 'textbox' || elsewhere.test(name) || (role === 'tab' && on)) return 0;
      if (name === 'Story' && this.tally.drafts === 0) return 40;
      if (/^(Roll|Next|Done|Got it|Attack|Do it|Yes|Play$)/.test(name))
        return dialogs.length > 0 ? 4 * controls.length : 12;
      return offered.some((label) => name.startsWith(label)) ? 10 : this.tried.has(name) ? 1 : 3;
    };
    const hat = controls.flatMap((control) => Array<Control>(weightOf(control)).fill(control));
    expect(hat.length, 'every control leads away from the table').toBeGreaterThan(0);
    return pick(this.random, hat)!;
  }

  private async touch({ x, y }: { x: number; y: number }, timestamp: number): Promise<void> {
    await this.finger.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y }],
      timestamp,
    });
    await this.finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  private rest(): Promise<void> {
    return this.page.evaluate(() => eyes.rest());
  }

  private async tapOnce(control: Control): Promise<void> {
    const spot = await this.page.evaluate((control) => eyes.aim(control), control);
    if (spot) await this.touch(spot, Date.now() / 1000);
    await this.rest();
  }

  /** How many entries this seat has added to the log since it was last asked. */
  private async newActions(): Promise<number> {
    const { table, seat, key } = this.setting;
    const { entries } = await table.call(
      'GET',
      `/entries${this.lastEntry && `?after=${this.lastEntry}`}`,
      undefined,
      key,
    );
    this.lastEntry = entries.at(-1)?.id ?? this.lastEntry;
    return entries.filter(({ actor }: { actor: string }) => actor === seat).length;
  }

  private async tapTwice(control: Control, before: Glance): Promise<void> {
    const heroes = await this.setting.heroes();
    const names = Object.keys(heroes);
    this.tried.add(control.name);
    await this.newActions();
    if (before.dialogs.length === 0) {
      this.meant = await this.page.evaluate(([control, names]) => eyes.heroBeside(control, names), [
        control,
        names,
      ] as const);
      this.trail = before.controls.filter(
        ({ on, role, name }) => on && (role !== 'button' || names.includes(name)),
      );
    }
    const spot = await this.page.evaluate((control) => (eyes.takePosted(), eyes.aim(control)), control);
    if (!spot) return;

    // A busy phone has drawn the first tap's outcome before it gets to the second, made a moment later.
    const busy = this.random(2) === 1;
    this.diary.push(`tap “${control.name.slice(0, 60)}” twice${busy ? ', on a busy phone' : ''}`);
    const start = Date.now() / 1000;
    await this.touch(spot, start);
    if (busy) await this.rest();
    const first = busy ? await this.newActions() : 0;
    await this.touch(spot, Math.min(start + 0.15, Date.now() / 1000));
    await this.rest();
    const rest = await this.newActions();
    const posted = await this.page.evaluate(() => eyes.takePosted());
    if (posted.length > 0) this.diary.push(`which sent ${posted.map(({ type }) => type).join(' and ')}`);
    if (!spot.repeats) expect(rest, 'the second tap acted too').toBeLessThanOrEqual(busy ? 0 : 1);
    this.tally.actions += first + rest;

    for (const { hero, who, figure } of posted) {
      const actor = names.find((name) => heroes[name] === (hero ?? who ?? figure));
      if (actor && this.meant) expect(actor, 'it landed on another hero').toBe(this.meant);
    }
    const { dialogs } = await this.glance();
    const opens = control.role !== 'button' || dialogs.join() !== before.dialogs.join();
    if (control.role === 'tab') this.trail = [control];
    else if (opens && posted.length === 0 && control.name !== 'Close') this.trail.push(control);
  }

  private async othersAct(): Promise<void> {
    const words = await this.setting.othersAct();
    this.diary.push(`others: ${words}`);
    await this.page.waitForFunction((words) => document.body.textContent.includes(words), words);
  }

  private async back(): Promise<void> {
    const address = this.page.url();
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('popstate', resolve, { once: true });
          history.back();
        }),
    );
    await this.rest();
    expect(this.page.url(), 'Back left the table').toBe(address);
  }

  /** The slip that they have made least, after the others have done something. None of them is an action. */
  private async slip(): Promise<void> {
    await this.othersAct();
    await this.newActions();
    const { dialogs } = await this.glance();
    const slips = (['back', 'reload', 'turn'] as const).filter(
      (each) => each !== 'back' || dialogs.length > 0,
    );
    const fewest = Math.min(...slips.map((each) => this.tally[each]));
    const slip = pick(
      this.random,
      slips.filter((each) => this.tally[each] === fewest),
    )!;
    this.tally[slip]++;
    this.diary.push(`${slip}, in “${dialogs.join('”, “')}”`);
    if (slip === 'back') {
      await this.back();
    } else if (slip === 'reload') {
      this.meant = undefined;
      await this.page.reload();
      await this.person.isConnected();
    } else {
      const { width, height } = this.page.viewportSize()!;
      await this.page.setViewportSize({ width: height, height: width });
      await this.rest();
      expect((await this.glance()).dialogs, 'turning the phone closed a dialog').toEqual(
        expect.arrayContaining(dialogs),
      );
    }
    await this.rest();
    expect(await this.newActions(), `${slip} acted`).toBe(0);
  }

  private async slipWhileTyping(box: Control, { dialogs }: Glance): Promise<void> {
    const { table, key } = this.setting;
    const asked = async () => [...new Set((await table.look(key)).offers.map(({ prompt }) => prompt))].join();
    const [words, prompts] = [`Zib ${this.diary.length}`, await asked()];
    this.tried.add(box.name);
    this.diary.push(`type “${words}” in “${box.name}”`);
    await this.page.evaluate((box) => eyes.element(box)?.focus(), box);
    await this.page.keyboard.insertText(words);
    await this.slip();
    // Words for a question that has been dealt with are of no more use.
    if ((await asked()) !== prompts) return;

    const isBack = (now: Glance) =>
      now.dialogs.length === dialogs.length && now.controls.some(({ name }) => name === box.name);
    for (const control of this.trail) {
      const now = await this.glance();
      if (isBack(now)) break;
      if (now.controls.some(({ name, on }) => name === control.name && !on)) await this.tapOnce(control);
    }
    if (!isBack(await this.glance())) return void this.tried.delete(box.name);
    const kept = await this.page.evaluate((box) => (eyes.element(box) as HTMLInputElement).value, box);
    expect(kept, `the words in “${box.name}” were lost`).toBe(words);
    this.tally.drafts++;
  }
}
