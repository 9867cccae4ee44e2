import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

export const screens = {
  splitView: { width: 320, height: 640 },
  phone: { width: 360, height: 640 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1440, height: 900 },
};

type Words = string | RegExp;

/** The guard against double taps stops a click at the window, before it reaches the document. */
const noticeIgnoredTaps = `
  addEventListener('click', () => (window.tapIgnored = true), true);
  document.addEventListener('click', () => (window.tapIgnored = false), true);`;

/** Someone with a browser of their own, who finds things by what they are called. */
export class Person {
  taps = 0;
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.setDefaultTimeout(30_000);
    page.addInitScript(noticeIgnoredTaps).catch(() => undefined);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      // Refusals and a killed server are part of the tests.
      const expected =
        /Failed to load resource|WebSocket/.test(message.text()) && !/NAME_NOT_RESOLVED/.test(message.text());
      if (message.type() === 'error' && !expected) this.errors.push(message.text());
    });
  }

  static async at(browser: Browser, screen: keyof typeof screens, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      viewport: screens[screen],
      hasTouch: screen !== 'laptop',
      reducedMotion: 'reduce',
      ...options,
    });
    return new Person(await context.newPage());
  }

  /** The dialog on top, or else the page: all that a person can reach. */
  private reach(locate: (root: Locator) => Locator): Locator {
    const top = this.page.locator('dialog[open]').last();
    const page = this.page.locator('body:not(:has(dialog[open]))');
    return locate(top).or(locate(page)).filter({ visible: true });
  }

  /** Text matches the start of a name. */
  button(name: Words): Locator {
    const wanted = typeof name === 'string' ? new RegExp(`^\\s*${name.replace(/[^\w\s]/g, '\\$&')}`) : name;
    const roles = ['button', 'switch', 'link'] as const;
    return this.reach((root) =>
      roles.map((role) => root.getByRole(role, { name: wanted })).reduce((a, b) => a.or(b)),
    );
  }

  text(words: Words): Locator {
    return this.reach((root) => root.getByText(words).and(root.locator(':not([role=log] *)')));
  }

  field(label: Words): Locator {
    return this.reach((root) => root.getByLabel(label)).first();
  }

  async tap(...names: Words[]): Promise<void> {
    for (const name of names) {
      this.taps++;
      // A script is so quick that the page may take two meant taps in one place for a child's double tap.
      do await this.button(name).first().click();
      while (await this.page.evaluate('window.tapIgnored').catch(() => false));
    }
  }

  /** For a seat with several heroes. Their figures on the stage have the same names. */
  async switchesTo(hero: string): Promise<void> {
    await this.page
      .getByRole('group', { name: 'Your moves' })
      .getByRole('button', { name: hero })
      .first()
      .click();
  }

  async unfold(summary: string): Promise<void> {
    await this.text(summary).first().click();
  }

  async sees(...all: Words[]): Promise<void> {
    for (const words of all) await this.text(words).first().waitFor();
  }

  async stopsSeeing(words: Words): Promise<void> {
    await this.text(words).first().waitFor({ state: 'detached' });
  }

  /** The page's markup with each tab open in turn, since a pane is drawn only while it is looked at. */
  everyPane(): Promise<string> {
    return this.page.evaluate(async () => {
      const tabs = [...document.querySelectorAll<HTMLElement>('nav[aria-label=Screens] [aria-current]')];
      let markup = document.body.outerHTML;
      for (const tab of [...tabs, ...tabs.filter(({ ariaCurrent }) => ariaCurrent === 'true')]) {
        tab.click();
        await new Promise((resolve) => setTimeout(resolve));
        markup += document.body.outerHTML;
      }
      return markup;
    });
  }

  async isConnected(): Promise<void> {
    await this.page.locator('[data-link=live]').waitFor();
  }

  /** Rolls a move with real dice, which is the only way to choose the outcome. */
  async rolls(move: string, first: number, second: number): Promise<void> {
    await this.tap(move);
    await this.button(`Die showing ${first}`).nth(0).click();
    await this.button(`Die showing ${second}`).nth(1).click();
    await this.tap('Use my dice');
  }

  async download(...taps: Words[]): Promise<{ name: string; path: string }> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.tap(...taps)]);
    return { name: file.suggestedFilename(), path: await file.path() };
  }

  async upload(button: string, files: Parameters<Locator['setInputFiles']>[0]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(button)]);
    await chooser.setFiles(files);
  }

  /** With CANTINA_SHOTS set to a folder, keeps a picture of the screen there. */
  async shot(name: string): Promise<void> {
    const folder = process.env.CANTINA_SHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
  }
}
