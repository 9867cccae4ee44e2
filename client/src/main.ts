import { mount } from 'svelte';
import App from './App.svelte';
import './style/base.css';
import { allowTranslation } from './ui/translation.ts';

// zod, which reads files later on, would otherwise try `new Function`. The page's security policy forbids it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

allowTranslation(document.body);
mount(App, { target: document.getElementById('app') ?? document.body });
