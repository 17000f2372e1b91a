<!-- @component Someone in the museum, who has something to say when tapped. -->
<script lang="ts">
  import { placeAt } from './art';
  import { personUrl, type Person } from './people';
  import type { Visit } from './plan';

  interface Props extends Pick<Visit, 'at' | 'facesLeft'> {
    person: Person;
    name: string;
    isNew?: boolean;
    onclick: () => void;
  }

  const { person, name, at, facesLeft = false, isNew = false, onclick }: Props = $props();
  // The drawing is larger than the button, so that what is held out covers no neighbour's.
  const height = $derived(person.isChild ? 100 : 130);
</script>

<button
  aria-label={name}
  class={{ isNew }}
  style={placeAt([at[0] - 33, at[1] - height, 66, height])}
  {onclick}
>
  <img src={personUrl(person, facesLeft)} alt="" style={placeAt([-11, height - 136, 88, 136])} />
</button>

<style>
  img {
    pointer-events: none;
    transition: translate 90ms;
  }
  button:active img {
    translate: 0 -6px;
  }
  .isNew {
    animation: arrive 600ms 900ms ease-out backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 40px 0;
    }
  }
</style>
