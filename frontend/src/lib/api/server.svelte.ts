/** What only the server knows: the right time, and how other devices reach it. */
import { api } from './client';

const fetchServer = () => api.get('/server');

let clockOffset = 0;
let quickestTrip = Infinity;
/** A slower answer says too little about when it was written. */
const GOOD_TRIP_MS = 1000;

/** The server's time, in milliseconds. Until `syncClock` has succeeded, it is the device's. */
export const serverNow = () => Date.now() + clockOffset;

export async function syncClock() {
  const sent = Date.now();
  const { now } = await fetchServer();
  const trip = Date.now() - sent;
  if (trip > Math.max(quickestTrip, GOOD_TRIP_MS)) return;
  quickestTrip = Math.min(quickestTrip, trip);
  clockOffset = Date.parse(now) - (sent + trip / 2);
}

const IS_LOCAL = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

/** The address to hand to other devices. It is this page's own, unless that is localhost. */
class SharedAddress {
  #offered = $state.raw<string[]>();
  #chosen = $state<string>();
  #asked = !IS_LOCAL;

  /** The server's addresses on its networks, likeliest first. The first use asks for them. */
  get offered() {
    if (!this.#asked) {
      this.#asked = true;
      fetchServer().then(
        ({ addresses }) => (this.#offered = addresses.map((url) => new URL(url).origin)),
        () => (this.#offered = []),
      );
    }
    return this.#offered;
  }

  get origin() {
    return this.#chosen ?? this.offered?.[0] ?? location.origin;
  }

  set origin(origin: string) {
    this.#chosen = origin;
  }

  /** As somebody would type it. */
  get host() {
    return this.origin.replace(/^https?:\/\//, '');
  }

  get worksOnlyHere() {
    return this.offered?.length === 0;
  }
}

export const sharedAddress = new SharedAddress();
