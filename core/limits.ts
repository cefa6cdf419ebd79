/** Every limit on what experts and scripts send. The files that are read have their own, in the reader. */
export const LIMITS = {
  /** The JSON body of a request, in bytes. */
  requestBytes: 256 * 1024,
  /** A file that is uploaded to be imported. */
  uploadBytes: 2e9,
  /** For each expert, account and open link; and for each address, those that come with none of these. */
  requestsAMinute: 20_000,
  /** A reason or a survey answer, in characters. */
  freeText: 5000,
  /** Instructions, consent or closing text, in characters for each language. */
  wording: 20_000,
  revisionsOfATrial: 5000,
  lateJudgmentsOfATrial: 100,
  highlightsOnATrial: 200,
  deckSize: 5000,
  invitationsAtOnce: 10_000,
} as const;
