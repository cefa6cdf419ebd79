// `npm test`: installs and builds where that is needed, then runs Vitest and Cypress.
import { cypress, prepareCypress } from './cypress.mjs';
import { build, fail, install, requireNode, succeeds } from './steps.mjs';

requireNode();
install();
build();

if (!succeeds(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'])) fail('Vitest failed.');
prepareCypress();
if (!cypress(['run'])) fail('Cypress failed.');
