<!-- @component The thief's hand, reaching in from the right to pinch at the origin. -->
<script lang="ts"></script>

<g stroke="var(--ink)" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M170-50H2000V34H170z" fill="var(--paper)" />
  <path d="M215-8H2000" stroke-width="84" stroke-dasharray="34 34" stroke-linecap="butt" />
  <path d="M96-40Q70-76 44-72q-10 8 2 16l26 22zM122-40q-8-40-32-46-12 6-4 16l14 30z" fill="#fffaf0" />
  <path
    d="M160-36q-50-22-108-14Q14-44-4-10-4 2 8-2q20-22 50-20 20 6 14 22Q40 10 8 4-6 8 2 18q50 24 100 14l58-10z"
    fill="#fffaf0"
  />
  <path d="M104-22l32 4M104-4l32 0" stroke-width="4" />
  <rect x="150" y="-52" width="32" height="88" rx="14" fill="#fffaf0" />
</g>
