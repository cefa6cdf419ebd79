import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Unlike localhost, a name like this gets no secure context. Cypress resolves it to the loopback address. */
export const HOST = 'blindread.test';
const PATH = '/turing';

/**
 * The one address of all tests, whichever server is running. It puts them where a server is hardest to run:
 * behind a proxy, below a path, without HTTPS.
 */
export async function startProxy(serverPort: () => number | undefined) {
  const proxy = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    const port = serverPort();
    const answer = (status: number) => void outgoing.writeHead(status).end(`Proxy: ${status}`);

    // The pages' security policy lets in only scripts of their own origin.
    if (url === '/axe.js') {
      outgoing.setHeader('Content-Type', 'text/javascript; charset=utf-8');
      return void createReadStream('node_modules/axe-core/axe.min.js').pipe(outgoing);
    }
    if (!url.startsWith(`${PATH}/`)) return answer(404);
    if (!port) return answer(502);

    const path = url.slice(PATH.length);
    const forwarded = request({ host: '127.0.0.1', port, path, method, headers, agent: false }, (reply) => {
      reply.on('error', () => outgoing.destroy()).pipe(outgoing.writeHead(reply.statusCode!, reply.headers));
    });
    incoming.pipe(forwarded.on('error', () => (outgoing.headersSent ? outgoing.destroy() : answer(502))));
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://${HOST}:${(proxy.address() as AddressInfo).port}${PATH}` };
}
