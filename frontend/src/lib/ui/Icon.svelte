<script lang="ts" module>
  const PATHS = {
    again: 'M20 12a8 8 0 1 1-2.6-5.9M20 4v5h-5',
    back: 'M14 6l-6 6 6 6',
    balloon:
      'M12 16c-3.5 0-7-3.5-7-7.5a7 7 0 0 1 14 0c0 4-3.5 7.5-7 7.5zm0 0l-1.5 2h3zm0 2c0 3 3 2 3 5M8.5 8A3.5 3.5 0 0 1 11 5',
    book: 'M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5m0-13c2-1.5 5-2 8-1.5v13c-3-.5-6 0-8 1.5m0-13v13',
    calendar: 'M4 6h16v14H4zm0 5h16M8 3.5V7m8-3.5V7',
    chart: 'M4 20h16M7 16v-4m5 4V5m5 11V9',
    check: 'M5 13l4.5 4.5L19 7',
    clock: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zm0-14v5l3.5 2',
    close: 'M6 6l12 12M18 6L6 18',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    cup: 'M7 4h10v5a5 5 0 0 1-10 0zm0 2H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6m-4 0h8',
    down: 'M12 5v14m-6-6l6 6 6-6',
    erase: 'M9 5h12v14H9l-6-7zm3 4l6 6m0-6l-6 6',
    expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
    flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
    flame:
      'M11 2.5c4.5 2.5 4.5 6 4 8.5 1.5-.3 2.5-1.3 3-2.5C22 14 19 21.5 12 21.5S2.5 14 6.5 10C9 7.5 11.5 6 11 2.5zm1 11c-4.5 4-2.5 7.5 0 7.5s4.5-3.5 0-7.5z',
    forward: 'M10 6l6 6-6 6',
    globe: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zm-9-9h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18',
    hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4',
    letter: 'M3 6h18v13H3zm0 1l9 7 9-7',
    lock: 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3',
    mask: 'M4 5c5 1.5 11 1.5 16 0v7c0 5-4 9-8 9s-8-4-8-9zm4 6h1.5m5 0H16m-7 4.5c2 1.5 4 1.5 6 0',
    moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
    more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
    muted: 'M4 9v6h3.5l4.5 4V5L7.5 9zm12 .5l5 5m0-5l-5 5',
    pen: 'M4 20l1-5L16 4l4 4L9 19zm10-14l4 4',
    people:
      'M9 12a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zm-6.5 7c1-5.5 12-5.5 13 0M16 5.3a3.5 3.5 0 0 1 0 6.4m2 3.5c2 .6 3.2 1.9 3.5 3.8',
    person: 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zm-7.5 8c1-6 14-6 15 0',
    print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
    share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
    sliders: 'M4 8h16M4 16h16M9 5v6m6 2v6',
    sound: 'M4 9v6h3.5l4.5 4V5L7.5 9zm11.5 0a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
    sun: 'M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8zm0-13v1.5m0 15V21m9-9h-1.5m-15 0H3m15.4-6.4l-1.1 1.1M6.7 17.3l-1.1 1.1m12.8 0l-1.1-1.1M6.7 6.7L5.6 5.6',
    undo: 'M9 5L4 10l5 5m-5-5h11a5 5 0 0 1 0 10h-3',
    up: 'M12 19V5m-6 6l6-6 6 6',
    warning: 'M12 4l9 16H3zm0 6v4m0 3v.1',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" data-icon={name}><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    vertical-align: -0.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
