import '@fontsource/atkinson-hyperlegible/400.css';
import '@fontsource/atkinson-hyperlegible/700.css';
import '@fontsource/bangers/400.css';
import './kit/theme.css';
import { mount } from 'svelte';
import Root from '#root';

mount(Root, { target: document.body });
