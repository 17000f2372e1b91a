<!-- @component A drawing pin through the top of its positioned parent. -->
<script lang="ts"></script>

<i></i>

<style>
  i {
    position: absolute;
    top: -7px;
    left: calc(50% - 7px);
    z-index: 3;
    width: 14px;
    height: 14px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, white 15%, var(--teal) 20%);
    box-shadow: 1px 2px 0 var(--ink);
  }
</style>
