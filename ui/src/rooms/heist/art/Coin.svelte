<script lang="ts"></script>

<circle r="7" fill="#dfe3ea" stroke-width="1.8" />
<circle r="3.8" fill="none" stroke="#8d97ab" stroke-width="1.5" />
