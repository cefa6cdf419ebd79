import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ExpertApp } from './app.tsx';
import { httpApi } from './state/api.ts';
import { createSession } from './state/session.ts';
import { browserStorage } from './state/storage.ts';

const session = createSession(httpApi(location.hash.slice(1)), browserStorage());

// A browser does not load a page again when only its #TOKEN changes, yet that is another expert's link.
addEventListener('hashchange', () => location.reload());

const page = document.getElementById('page');
if (page) {
  createRoot(page).render(
    <StrictMode>
      <ExpertApp session={session} />
    </StrictMode>,
  );
}
