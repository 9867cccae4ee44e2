import { mount } from 'svelte';
import App from './App.svelte';
import './style/base.css';

mount(App, { target: document.getElementById('app') ?? document.body });
