/** A page that Python wrote. The sandbox lets no script run in it. */
export function Report({ title, page }: { title: string; page: string }) {
  return <iframe class="learn-report" title={title} sandbox="" srcdoc={page} />;
}
