import express, { Router, type RequestHandler } from 'express';
import { packagePath } from '../../db/package-root.ts';

const ROOT = packagePath('dist', 'client');

function page(file: string): RequestHandler {
  return (_, response) =>
    response.set('Cache-Control', 'no-cache').sendFile(file, { root: ROOT, cacheControl: false });
}

/** The built client. Its pages use only relative URLs, so they work at any sub-path, but not after a slash. */
export function pages(): Router {
  const router = Router({ strict: true });
  router.get('/judge', page('judge.html'));
  router.get('/judge/', (_, response) => response.redirect('../judge'));
  router.use('/assets', express.static(`${ROOT}/assets`, { immutable: true, maxAge: '1y', index: false }));
  return router;
}
