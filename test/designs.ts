/** Everything that a design can ask of an expert, with nothing required but the survey's first question. */
export const EVERY_OPTION = {
  survey: [
    {
      id: 'role',
      prompt: 'Your role?',
      choices: [{ en: 'Engineer', zh: '工程师' }, 'Buyer'],
      required: true,
    },
    { id: 'remarks', prompt: 'Anything else?' },
  ],
  practice: 2,
  attentionChecks: 2,
  reasonOptions: ['Too smooth', { en: 'Wrong fact', zh: '事实有误' }],
  highlights: true,
  ratings: [{ id: 'clarity', prompt: 'How clear is it?', points: 7 }],
  skip: true,
  debrief: true,
};
