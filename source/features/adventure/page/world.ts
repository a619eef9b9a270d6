// The world that `mice-tui publish` stored in this page, as JSON in Base64.
import type { PublishedWorld } from '../model/published-world';
import { byId } from './dom';

const bytes = Uint8Array.from(atob(byId('world').textContent), (byte) => byte.charCodeAt(0));

export const published = JSON.parse(new TextDecoder().decode(bytes)) as PublishedWorld;
