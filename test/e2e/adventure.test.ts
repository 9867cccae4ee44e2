import { expect } from 'vitest';
import { runCantina } from '../server/cantina.testkit.ts';
import { test } from './suite.testkit.ts';

test('an MC and three phones play from creation to replay, through a kill -9', async ({ venue }) => {
  const mc = await venue.visit('laptop');
  await mc.sees('Run a game');
  await mc.shot('home');
  await mc.tap('Start a table');
  const link = await mc.field('Invitation link').inputValue();
  await mc.shot('mc-new');

  const [ana, ben, cy] = [
    await venue.visit('phone', link, { reducedMotion: 'no-preference' }),
    await venue.visit('phone', link),
    await venue.visit('phone'),
  ];
  const phones = [ana, ben, cy];
  const everyone = [mc, ...phones];
  await cy.field('Invitation code').fill(` ${link.slice(-8, -4)} ${link.slice(-4)} `.toLowerCase());
  await cy.tap('Join');
  for (const [index, name] of ['Ana', 'Ben', 'Cy'].entries()) {
    await phones[index]!.field('Your name').fill(name);
    await ana.shot(`join-${index}`);
    await phones[index]!.tap('Join the game');
  }

  await ana.tap('Make my own hero', 'Jedi');
  await ana.field('Hero’s name').fill('Nova');
  await ana.tap('Rodian', 'Purple lightsaber');
  await ana.shot('build-look');
  await ana.tap('Next', /Technical/, /Fighting/);
  await ana.shot('build-scores');
  await ana.tap(/Fighting/, /Technical/, 'Next', 'Lightsaber Attack', 'That is my hero');
  await ben.tap('Captain Flint');
  await cy.tap('B0-LT');
  await mc.sees('Jedi · Ana', 'Clone Trooper · Ben', 'Droid · Cy');

  await mc.tap('Menu', 'Table settings', 'Real dice', 'Close', 'The Secret Recipe');
  await ana.sees('Granny Ombo, the best cook');
  await ana.shot('crawl');
  await mc.tap('On to the first scene');
  await ana.sees('A trail of flour', 'Listen to the MC');
  await ana.shot('reading');
  await mc.shot('mc-reading');
  await mc.tap('Done reading', '10 Battle Droids', 'Pib the waiter');
  for (const phone of phones) await phone.sees('10 Battle Droids');
  await ana.shot('play');

  // A fight with a Cost: 3 + 4, +1 Fighting.
  await ana.rolls('Fight the Clankers', 3, 4);
  await ana.sees('= 8 Yes, but…');
  await ben.sees('Nova is picking a result');
  await ana.shot('result');
  await ben.shot('watching');
  await mc.shot('mc-play');
  await ana.tap('Destroy Battle Droids');
  await ana.sees('there is a Cost');
  await ana.shot('cost');

  // The server dies with the Cost open. Ana's tap waits in her browser, through a reload of Ben's.
  await venue.server.kill();
  await ben.sees('Reconnecting');
  await ben.tap('Story');
  await ben.field('Message').fill('Did the lights go out?');
  await ben.tap('Send');
  await ben.sees('1 tap saved');
  await ben.shot('offline');
  await venue.restart();
  for (const person of everyone) await person.isConnected();
  await mc.sees('Did the lights go out?', 'Nova is picking a Cost');
  expect(await mc.text('Did the lights go out?').count()).toBe(1);
  await ana.page.reload();
  await ana.tap('Get Injured');
  await ben.shot('story');
  await ben.tap('Play');
  await ben.sees(/Nova is Injured/);

  // A miss, answered in one tap by a hard move on every screen.
  await cy.rolls('Fix Something', 1, 2);
  await mc.sees('B0-LT missed Fix Something');
  await mc.shot('mc-miss');
  await cy.shot('miss');
  await mc.tap('Wrong button');
  for (const person of everyone)
    await person.sees('Wrong button! Every siren starts to howl.', 'The alarm is raised!');
  await cy.shot('hard-move');
  await mc.shot('mc-hard-move');
  for (const person of everyone) await person.tap('Got it');

  // One temptation resisted, and one accepted that turns a miss.
  await mc.tap('Tempt');
  await mc.shot('mc-tempt');
  await mc.tap('Tempt Nova');
  await ana.sees('The Dark Side calls to you');
  await ben.sees('The Dark Side calls to Nova');
  expect(await mc.button('Give in').count()).toBe(0);
  await ana.shot('tempted');
  await ben.shot('tempted-watching');
  await mc.shot('mc-tempting');
  await ana.tap('Resist');
  await ben.sees('Nova resists the Dark Side!');
  await ana.rolls('Pull a Stunt', 1, 1);
  await mc.tap('Tempt Nova');
  await ana.tap('Give in');
  await ana.sees('It works!');
  await ana.stopsSeeing('= 2');
  await ana.tap('Sneak somewhere', 'Hero');
  await ana.sees('+1 Force, from the Dark Side', 'Resisted: 1. Gave in: 1.');
  await ana.shot('sheet');

  // Advances, a retirement and the next adventure.
  await mc.tap('End the adventure', 'Yes, do it');
  await ana.sees('Heart of Light', 'Said no to the Dark Side.', 'Nova was played by');
  await ana.shot('finale');
  for (const person of everyone) await person.tap('Take a bow');
  await ana.tap('Gain a Padawan');
  await ana.field('What is their name?').fill('Pip');
  await ana.tap('Done');
  await ben.shot('advance');
  await ben.tap('Better Fighting');
  await cy.tap('New Model', 'Yes, I am sure', 'D0-C');
  await mc.tap('Start the next adventure', 'Play The Lantern Whales', 'Move on');
  await ben.sees('the lantern whales swim across the dark');
  await mc.sees('Adventure 2 begins');
  await mc.tap('On to the first scene', 'Done reading', 'Set the table');
  await ben.sees('Pib the waiter', 'Chief Nuts', '10 Nibbler Droids');
  await ben.tap('Hero');
  await ben.sees(/\+3\s*Fighting/);

  await ana.tap('Menu');
  await ana.shot('menu');
  const { path } = await ana.download('Download the log');
  expect((await runCantina(['replay', path])).stdout).toMatch(/Nova resists the Dark Side![^]*Nova gives in/);
  await ana.tap('Watch the replay');
  await ana.field('Chapter').selectOption({ label: 'Hard move: Impose a Cost' });
  await ana.sees('Wrong button!');
  await ana.shot('replay-phone');
  await ana.tap('Step forward');
  await ana.sees('The Dark Side calls to Nova');
  await ana.field('Moment').fill('1');
  await ana.sees('Waiting for heroes');
});
