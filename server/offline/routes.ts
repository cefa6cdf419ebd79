import { DeckFileRequest, DeckReturn, DeckReturnRequest } from '../../core/offline/summary.ts';
import { route } from '../http/route.ts';
import { uploadPath } from '../uploads/uploads.ts';
import { readDeckTask, writeDeckTask } from './tasks.ts';

export const offlineRoutes = [
  route('post', '/studies/:name/experts/:id/deck-file', {
    summary: "Download an expert's deck as a workbook to fill in; the first call deals it",
    access: 'coordinator',
    body: DeckFileRequest,
    async handle({ services, caller: { actor }, params: { name, id }, body, response }) {
      const workbook = await services.workers.run(writeDeckTask, { actor, name, id, ...body });
      // The expert sees the file's name, and is never told the study's.
      response.attachment(`deck-${id}.xlsx`).end(workbook);
    },
  }),

  route('post', '/studies/:name/deck-files', {
    summary: 'Read in an uploaded deck file, all or nothing; one that was read before changes nothing',
    access: 'coordinator',
    body: DeckReturnRequest,
    response: DeckReturn,
    async handle({ services, caller: { actor }, params: { name }, body: { upload, ...options } }) {
      const path = await uploadPath(services.folder, upload);
      return services.workers.run(readDeckTask, { actor, name, path, ...options });
    },
  }),
];
