import { mount } from 'svelte';
import '../style/base.css';
import { allowTranslation } from '../ui/translation.ts';
import Cinema from './Cinema.svelte';
import { filmFromReel } from './reel.ts';

// The entry point of a page made by "Save as a web page".
allowTranslation(document.body);
void filmFromReel(JSON.parse(document.getElementById('film')?.textContent ?? '')).then((film) =>
  mount(Cinema, { target: document.getElementById('app') ?? document.body, props: { film, offline: true } }),
);
