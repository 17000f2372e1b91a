<!-- @component A street lamp, standing on (0, 0). -->
<script lang="ts"></script>

<circle cy="-70" r="24" fill="var(--paper)" stroke="none" opacity="0.12" />
<path d="m-7 0 3-14h2v-48h4v48h2L7 0z" fill="#55607f" stroke-width="1.5" />
<path d="m-5-62-3-15H8L5-62z" fill="var(--paper)" stroke-width="1.5" />
<path d="m-10-77 10-8 10 8z" fill="#55607f" stroke-width="1.5" />
