import type { Technique } from "ninefold";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Catalogue } from "../../engine/learning";
import { useCatalogue } from "../../engine/use-job";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Check } from "../../ui/fields";
import { JobStatus } from "../../ui/JobStatus";
import { choices, choose } from "../choices";
import type { ToolProps } from "./tools";

interface Props {
  catalogue: Catalogue;
  without: readonly string[];
  setWithout: (ids: readonly string[]) => void;
}

const idsOf = (techniques: readonly Technique[]): string[] => techniques.map(({ id }) => id);

function Switches({ catalogue: { techniques, families, levels }, without, setWithout }: Props): VNode {
  const isOn = ({ id }: Technique): boolean => !without.includes(id);
  const switchFor = (group: readonly Technique[], name: string): VNode => (
    <Check
      key={name}
      isOn={group.some(isOn)}
      onChange={(turnsOn) =>
        setWithout(idsOf(techniques.filter((each) => (group.includes(each) ? !turnsOn : !isOn(each)))))
      }
    >
      {name}
    </Check>
  );
  // The catalogue is in order of difficulty, and a symmetry technique belongs to the level within which it stands.
  const above = (level: string): string[] =>
    idsOf(techniques.slice(techniques.findLastIndex((each) => each.level === level) + 1));

  return (
    <>
      <div class="row level-presets" role="group" aria-label="Switch on by level">
        {levels.slice(1).map(({ id }) => (
          <Button key={id} onClick={() => setWithout(above(id))}>
            {above(id).length > 0 ? `To ${id}` : "All"}
          </Button>
        ))}
      </div>
      <div class="technique-switches">
        {switchFor(
          techniques.filter((each) => each.assumes_unique),
          "Those that rely on there being one solution",
        )}
        {families.map(({ id, name }) => {
          const members = techniques.filter(({ family }) => family === id);
          return (
            <fieldset key={id}>
              <legend>{switchFor(members, name)}</legend>
              {members.map((member) => switchFor([member], member.name))}
            </fieldset>
          );
        })}
      </div>
    </>
  );
}

/** The choice takes effect when the dialog closes, however it is closed. */
export function TechniquesDialog({ onClose }: ToolProps): VNode {
  const job = useCatalogue();
  const [without, setWithout] = useState(choices.value.without);
  const close = (): void => {
    choose({ without });
    onClose();
  };
  return (
    <Dialog title="Techniques" onClose={close}>
      <p class="muted">Every solve keeps to those that are switched on. Hints use them all.</p>
      <JobStatus job={job} doing="Loading" />
      {job.output && <Switches catalogue={job.output} without={without} setWithout={setWithout} />}
      <Button look="primary" onClick={close}>
        Done
      </Button>
    </Dialog>
  );
}
