<!-- @component Rooftops with a few lit windows, as a skyline. -->
<script lang="ts"></script>

<path
  d="M0 0v-44h22v-16h26v26h14l16-18 16 18v-38h8v-10h5v10h19v46h18v-26h8v-8h7v8h17l10-40 10 40v18h20v-10h24V0z"
  fill="#10152a"
  stroke="none"
/>
<path
  d="M29-50v5m11 7v5m36 8v5m28-42v5m12 9v5m-12 10v5m52-14v5m66 12v5"
  stroke="#8d8a78"
  stroke-width="4"
  stroke-linecap="butt"
/>
