<script lang="ts"></script>

<ellipse cy="11" rx="9" ry="3" fill="var(--ink)" stroke="none" opacity="0.3" />
<path d="M0 11-12-3l5-7H7l5 7z" fill="var(--gold)" stroke-width="1.8" />
<path d="M-12-3h24M-4.5-3 0 11 4.5-3 0-10z" fill="var(--caption)" stroke-width="1" />
<path d="M12-15q0 4 4 4-4 0-4 4 0-4-4-4 4 0 4-4z" fill="white" stroke-width="0.8" />
