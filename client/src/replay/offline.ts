import { mount } from 'svelte';
import '../style/base.css';
import { allowTranslation } from '../ui/translation.ts';
import Cinema from './Cinema.svelte';
import { storyOf } from './own-story.ts';
import { replayFromReel } from './reel.ts';

// The entry point of a page made by "Save as a web page".
allowTranslation(document.body);
void replayFromReel(JSON.parse(document.getElementById('film')?.textContent ?? '')).then((replay) =>
  mount(Cinema, {
    target: document.getElementById('app') ?? document.body,
    props: { story: storyOf(replay), replay, first: 'film', offline: true },
  }),
);
