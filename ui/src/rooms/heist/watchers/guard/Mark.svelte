<!-- @component A guard's cap. -->
<script lang="ts"></script>

<path d="M-16 6C-34-26 34-26 16 6 8 20-8 20-16 6zh32" fill="#3d56a3" stroke-width="5" />
