import axe from 'axe-core';
import { expect } from 'vitest';
import { screens, type Person } from './person.testkit.ts';

/** Runs in the page: what sticks out, is cut off, overlaps, is too small to tap, or names a missing icon. */
function layoutFaults(): string[] {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const shown = (selector: string) =>
    [...root.querySelectorAll<HTMLElement>(selector)].filter(
      (each) => each.checkVisibility() && !each.closest('.unseen, svg *, .scenery'),
    );
  const called = (element: Element) =>
    `<${element.localName}> ${(element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 30)}`;
  const faults: string[] = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');

  for (const element of shown('*')) {
    const { left, right } = element.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) faults.push(`${called(element)} sticks out`);
    const wide = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    if (wide && !element.matches('.clip, input, select, textarea'))
      faults.push(`${called(element)} is too narrow for what it holds`);
    if (element.matches('button') && element.scrollHeight > element.clientHeight + 2)
      faults.push(`${called(element)} is too short`);
  }

  /** The part of an element that its scrolling ancestors let through. */
  const inSight = (element: Element) => {
    let { top, bottom } = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer && root.contains(outer); outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY === 'visible') continue;
      top = Math.max(top, outer.getBoundingClientRect().top);
      bottom = Math.min(bottom, outer.getBoundingClientRect().bottom);
    }
    return { element, top, bottom, box: element.getBoundingClientRect() };
  };
  const controls = 'button, a, input, select, textarea, summary';
  const parts = shown(`${controls}, h1, h2, h3, p`)
    .filter((each) => !each.closest('.tray, .notice, .over'))
    .map(inSight);
  for (const [index, a] of parts.entries()) {
    if (a.element.matches(controls) && Math.min(a.box.width, a.box.height) < 43.5)
      faults.push(`${called(a.element)} is under 44 px`);
    for (const b of parts.slice(index + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1 && !a.element.contains(b.element))
        faults.push(`${called(a.element)} overlaps ${called(b.element)}`);
    }
  }

  for (const use of root.querySelectorAll('use')) {
    if (!document.getElementById(use.href.baseVal.slice(1)))
      faults.push(`${use.href.baseVal} is not an icon`);
  }
  return [...new Set(faults)];
}

/** Checks the screen that someone has now against WCAG 2.2 AA and our own rules for layout. */
export async function audit(person: Person, screen: string): Promise<void> {
  const { page } = person;
  await page.evaluate(() =>
    Promise.allSettled([document.fonts.ready, ...document.getAnimations().map(({ finished }) => finished)]),
  );
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const options = {
      iframes: false,
      selectors: false,
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    };
    const { violations }: axe.AxeResults = await (window as any).axe.run(options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html.slice(0, 120)}`);
  });
  const name = `${screen}-${page.viewportSize()!.width}`;
  await person.shot(name);
  expect.soft([...violations, ...(await page.evaluate(layoutFaults))], name).toEqual([]);
}

/** `audit`, and then the layout of the same screen at every other size. */
export async function auditEverywhere(person: Person, screen: string): Promise<void> {
  const { page } = person;
  const own = page.viewportSize()!;
  await audit(person, screen);
  for (const size of Object.values(screens).filter(({ width }) => width !== own.width)) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await person.shot(`${screen}-${size.width}`);
    expect.soft(await page.evaluate(layoutFaults), `${screen}-${size.width}`).toEqual([]);
  }
  await page.setViewportSize(own);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}
