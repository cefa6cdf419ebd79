import type { RequestHandler } from 'express';
import helmet from 'helmet';

/** Pages load nothing from another host. Nothing asks for HTTPS, which a LAN may lack; a proxy can add that. */
export function securityHeaders(moreDirectives: Record<string, string[]> = {}): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
        ...moreDirectives,
      },
    },
    strictTransportSecurity: false,
  });
}
