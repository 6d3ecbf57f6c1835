// Notices and progress. They go in the space that is kept for words, and so cover nothing.
import { dialog } from "../state/current.js";
import { dismiss, job, loading, notices, stopWaiting, task } from "../state/notices.js";
import { Button, Offers } from "./controls.jsx";
import { IconButton } from "./icon.jsx";

export function Notices() {
  const topics = /** @type {import("../state/notices.js").Topic[]} */ (Object.keys(notices.value));
  return (
    <div class="notices" role="alert">
      {topics.map((topic) => {
        const { text = "", offers = [] } = notices.value[topic] ?? {};
        const once = offers.map(({ label, take }) => ({
          label,
          take() {
            dismiss(topic);
            take();
          },
        }));
        return (
          <div key={topic} class={`notice ${topic}`}>
            <p>
              {text} <Offers class="link" offers={once} />
            </p>
            <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
          </div>
        );
      })}
      {task.value && (
        <div class="notice">
          <p>{task.value}</p>
          <progress aria-label={task.value} value={loading.value ?? job.value?.done} />
          {job.value && (
            <Button class="link" onClick={stopWaiting}>
              Cancel
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

/** In place of a board that is on its way. */
export const Arriving = () => (
  <section class="arriving" aria-label="Progress">
    {!dialog.value && <Notices />}
  </section>
);

/** A line along the top of the dock. */
export const Loading = () =>
  loading.value !== null && (
    <progress id="loading" aria-label="Loading the solver" value={loading.value} />
  );
