<!-- @component A lever in the floor, which leans left while it is off and right while it is on. -->
<script lang="ts">
  const { colour, isOn = false }: { colour: string; isOn?: boolean } = $props();
</script>

<ellipse cy="15" rx="17" ry="4" fill="var(--ink)" stroke="none" opacity="0.35" />
<g transform="translate(0 10)">
  <g class={['arm', { isOn }]}>
    <path d="M0 0v-18" stroke-width="6" />
    <path d="M0 0v-18" stroke="#dfe3ea" stroke-width="2.6" />
    <circle cy="-19" r="5.8" fill={colour} />
    <path d="M-2.6-20.5q1-2 3-1.8" fill="none" stroke="white" stroke-width="1.4" />
  </g>
  <path d="M-10 2a10 10 0 0 1 20 0z" fill={colour} />
  <rect x="-15" y="1" width="30" height="6" rx="2" fill="#8d97ab" />
  <path d="M0-3h0" stroke-width="4" />
  <path d="M-11 4h0m22 0h0" />
</g>

<style>
  .arm {
    rotate: -32deg;
    transition: rotate 260ms cubic-bezier(0.5, -0.4, 0.4, 1.5);
  }
  .isOn {
    rotate: 70deg;
  }
</style>
