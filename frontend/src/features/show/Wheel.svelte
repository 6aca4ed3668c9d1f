<!-- @component The wheel. It slows to the wedge that the server drew, at the time that the server set. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { serverNow } from '$lib/api/server.svelte';
  import HostFace from '$lib/ui/HostFace.svelte';
  import type { Scene } from './scene';
  import type { Show } from './show.svelte';
  import { tick } from './sounds';
  import WheelFace from './WheelFace.svelte';

  interface Props {
    show: Show;
    scene: Scene;
    audible: boolean;
    /** Given while a flick or a tap would spin it. */
    onspin?: () => void;
  }
  const { show, scene, audible, onspin }: Props = $props();
  const { spinning, wedge } = $derived(scene);

  const TURNS_A_SECOND = 0.6;
  const step = $derived(360 / show.wheel.length);
  const stopsAt = $derived(Date.parse(show.settles_at));
  /** It stops off centre, by the same amount on every screen. */
  const offCentre = $derived(show.last?.move === 'spin' ? ((stopsAt % 71) / 70 - 0.5) * 0.7 : 0);
  const position = $derived(show.position ?? 0);

  let angle = $state(untrack(() => (spinning ? 0 : -position * step)));
  /** From 0, just after a peg has passed the pointer, to 1. */
  const pastPeg = $derived((((angle / step + 0.5) % 1) + 1) % 1);

  $effect(() => {
    const [from, wedgeAngle] = [untrack(() => angle), -position * step];
    const target = wedgeAngle + untrack(() => offCentre) * step;
    const rest = (((target - from) % 360) + 360) % 360;
    if (!spinning) {
      if (Math.min(rest, 360 - rest) > step / 2) angle = target;
      return;
    }
    if (prefersReducedMotion.current) return;
    const began = serverNow();
    const length = Math.max(1, stopsAt - began);
    const way = rest + 360 * Math.floor((length / 1000) * TURNS_A_SECOND);
    let frame = requestAnimationFrame(function turn() {
      const done = Math.min(1, (serverNow() - began) / length);
      const next = from + way * (1 - (1 - done) ** 2.6);
      if (audible && Math.round(next / step) !== Math.round(angle / step)) tick();
      angle = next;
      if (done < 1) frame = requestAnimationFrame(turn);
    });
    return () => cancelAnimationFrame(frame);
  });

  let grip: { x: number; y: number; angle: number } | undefined;

  function grab({ clientX, clientY, currentTarget, pointerId }: PointerEvent) {
    if (!onspin) return;
    grip = { x: clientX, y: clientY, angle };
    (currentTarget as Element).setPointerCapture(pointerId);
  }

  function drag({ clientX, clientY }: PointerEvent) {
    if (grip) angle = grip.angle + Math.hypot(clientX - grip.x, clientY - grip.y) / 4;
  }

  function release() {
    if (grip) onspin?.();
    grip = undefined;
  }
</script>

<!-- The Spin button does the same for a keyboard, and the host says where it stopped. -->
<div
  class={['wheel', { ready: onspin, spinning }]}
  aria-hidden="true"
  onpointerdown={grab}
  onpointermove={drag}
  onpointerup={release}
  onpointercancel={() => (grip = undefined)}
>
  <div class="face" style:rotate="{angle}deg"><WheelFace wedges={show.wheel} /></div>
  <svg class="fixed" viewBox="-110 -110 220 220">
    <circle class="rim" r="105" />
    <circle class="bulbs" r="105" pathLength="48" />
    {#if wedge && !onspin}
      <path
        class="shade"
        transform="rotate({offCentre * step})"
        d="M0 0L13.05 -99.1A100 100 0 1 1 -13.05 -99.1z"
      />
    {/if}
    <path
      class="pointer"
      d="M0 16L-6.5 1a7 7 0 1 1 13 0z"
      transform="translate(0 -109) rotate({spinning ? -26 * Math.max(0, 1 - pastPeg * 3) : 0})"
    />
  </svg>
  <div class="hub centre">
    {#if wedge?.value}<b>{wedge.value}</b>{:else}<HostFace />{/if}
  </div>
</div>

<style>
  .wheel {
    container-type: inline-size;
    position: relative;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: 0 0.4rem 1.5rem #000a;
    user-select: none;
  }

  .ready {
    cursor: grab;
    touch-action: none;
  }

  .face {
    will-change: rotate;
  }

  .fixed {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
  }

  .rim {
    stroke: var(--brown);
    stroke-width: 10;
  }

  .bulbs {
    stroke: var(--gold-shade);
    stroke-width: 4;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
  }

  :is(.ready, .spinning) .bulbs {
    stroke: #ffeaa6;
  }

  .shade {
    fill: #0008;
    animation: fade-in 250ms;
  }

  .pointer {
    fill: var(--cream);
    stroke: var(--brown);
    stroke-width: 1.6;
  }

  .hub {
    position: absolute;
    inset: 36%;
    border: 1cqw solid var(--gold-shade);
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 3cqw #000c;
    color: var(--charcoal);
    font-size: 9.4cqw;
  }

  b {
    font: 800 9cqw/1 var(--font-text);
    letter-spacing: -0.03em;
    animation: pop 350ms cubic-bezier(0.3, 1.8, 0.5, 1);
  }

  @keyframes pop {
    from {
      scale: 0.3;
    }
  }
</style>
