<!-- @component A card that is dealt across the big screen as a round opens. -->
<script lang="ts">
  import { t } from '$lib/i18n';

  const { round, last }: { round: number; last: boolean } = $props();
</script>

<p class="piece" aria-hidden="true">{last ? t('The last round') : t('Round {round}', { round })}</p>

<style>
  p {
    position: fixed;
    top: 50%;
    left: 50%;
    z-index: 2;
    width: max-content;
    max-width: 70rem;
    padding: 0.3em 0.7em 0.45em;
    box-shadow:
      inset 0 -0.07em var(--cream-shade),
      0 0 0 100vmax #04100b99;
    font-size: 7rem;
    text-align: center;
    translate: -50% -50%;
    visibility: hidden;
    pointer-events: none;
    animation: deal 1.4s ease-out;
  }

  @keyframes deal {
    0% {
      visibility: visible;
      opacity: 0;
      transform: translateX(-40vw) rotate(-18deg);
    }

    20%,
    80% {
      opacity: 1;
      transform: rotate(-2deg);
    }

    100% {
      visibility: visible;
      opacity: 0;
      transform: translateX(40vw) rotate(12deg);
    }
  }
</style>
