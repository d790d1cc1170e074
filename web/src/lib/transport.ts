/** The only way out of the pages: to a server over the network, or to the device's engine. */

import { BASE } from './base';

/** One end of a connection over which JSON messages go both ways. */
export interface Channel {
  /** A message that is sent before the channel has opened is dropped. */
  send(message: object): void;
  /** The listener hears nothing after this, not even `closed`. */
  close(): void;
}

export interface ChannelListener<Message> {
  opened(): void;
  heard(message: Message): void;
  closed(): void;
}

export interface Carrier {
  send(request: Request): Promise<Response>;
  openChannel<Message>(path: string, listener: ChannelListener<Message>): Channel;
}

export const network: Carrier = {
  send: (request) => fetch(request),
  openChannel(path, listener) {
    const scheme = location.protocol === 'https:' ? 'wss' : 'ws';
    const socket = new WebSocket(`${scheme}://${location.host}${BASE}${path}`);
    socket.onopen = () => listener.opened();
    socket.onmessage = (event) => listener.heard(JSON.parse(event.data));
    socket.onclose = () => listener.closed();
    return {
      send(message) {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      },
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};

let carrier = network;

export const useCarrier = (other: Carrier) => void (carrier = other);
export const send: Carrier['send'] = (request) => carrier.send(request);
export const openChannel: Carrier['openChannel'] = (path, listener) =>
  carrier.openChannel(path, listener);
