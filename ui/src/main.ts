import '@fontsource/atkinson-hyperlegible/400.css';
import '@fontsource/atkinson-hyperlegible/700.css';
import '@fontsource/bangers/400.css';
import './kit/theme.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';

mount(App, { target: document.body });
