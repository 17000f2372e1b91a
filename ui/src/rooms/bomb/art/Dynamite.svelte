<!-- @component Three strapped sticks, in a box of 400 by 100. -->
<script lang="ts"></script>

{#each [66, 38, 10] as y (y)}
  <rect x="8" {y} width="384" height="30" rx="11" fill="var(--red)" />
  <path d="M22 {y + 23}h356" stroke="var(--red-dark)" stroke-width="7" />
  <path d="M24 {y + 8}h352" stroke="#e8705f" stroke-width="4" />
  <ellipse cx="382" cy={y + 15} rx="10" ry="15" fill="var(--paper-dark)" />
  <circle cx="383" cy={y + 15} r="1.5" fill="var(--ink)" />
{/each}
<path d="M32 7h16v92H32zM344 7h16v92h-16z" fill="#2b2733" />
