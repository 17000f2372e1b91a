<!-- @component The tram that ends the walk. -->
<script lang="ts"></script>

<svg
  viewBox="0 0 64 48"
  aria-hidden="true"
  stroke="var(--ink)"
  stroke-width="2.5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M30 11l9-5-7-4m-6 0h14" fill="none" stroke="var(--paper)" stroke-width="2" />
  <circle cx="18" cy="41" r="5" fill="#8d90a8" />
  <circle cx="46" cy="41" r="5" fill="#8d90a8" />
  <path d="M4 16h56v13H4z" fill="#f3d58a" />
  <path d="M15 16v13m11-13v13m12-13v13m11-13v13" />
  <path d="M2 29h60l-2 11H4zM3 16q3-6 10-6h38q7 0 10 6z" fill="var(--teal)" />
  <circle cx="9" cy="34.5" r="2.5" fill="var(--paper)" stroke-width="1.5" />
</svg>

<style>
  svg {
    display: block;
    height: 100%;
  }
</style>
