/** `seen` goes into the report, so it never holds anything from a campaign. */
export interface Finding {
  verdict: 'works' | 'limited' | 'fails';
  seen: string;
  advice?: string;
}
