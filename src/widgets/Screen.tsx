import { ArrowLeft, BookOpen, Hand } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { goBack, openSheets } from '../state/navigation';
import { changeSetting, setting } from '../state/settings';
import { seating } from '../state/view';
import { Button, type ButtonProps, LinkButton } from '../ui/Button';
import { Form, Obstacle } from '../ui/forms/Form';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { Notices } from './Notices';
import './screen.css';

interface ScreenProps {
  title: string;
  /** For a tab whose content says what it is. */
  untitled?: boolean;
  /** The route one level up, for when the app was opened on this screen. */
  back?: string;
  tools?: ComponentChildren;
  /** Sits under the thumb. */
  action?: ComponentChildren;
  /** One line above the action, in view however far the screen is scrolled. */
  hint?: string;
  children?: ComponentChildren;
}

let isFirstScreen = true;

export function Screen({ title, untitled, back, tools, action, hint, children }: ScreenProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // Tells a screen reader that the page has changed, as a real navigation would. Before paint, it would force a layout.
  useEffect(() => {
    const isInUse = openSheets.value.length > 0 || document.activeElement?.closest('main');
    if (!isFirstScreen && !isInUse) heading.current?.focus({ preventScroll: true });
    isFirstScreen = false;
  }, []);
  return (
    <Form>
      <div class="screen stack">
        <div class={untitled ? 'unseen' : 'screen-head'}>
          {back && <Button look="quiet" icon={ArrowLeft} label="Back" onClick={() => goBack(back)} />}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {tools}
        </div>
        {children}
      </div>
      <div class="dock">
        {openSheets.value.length === 0 && <Notices />}
        {action && (
          <div class="dock-action">
            <Obstacle otherwise={hint} />
            {action}
          </div>
        )}
      </div>
    </Form>
  );
}

const EnterNumber = lazy(async () => (await import('./numbers/EnterNumber')).EnterNumber);

interface RollActionProps extends ButtonProps {
  appOnly?: boolean;
  /** What it rolls for may have been sent ahead. */
  takesNumbers?: boolean;
}

/** The main action of a screen that rolls, beside the switch between the app's dice and real ones. */
export function RollAction({ appOnly, takesNumbers, children = 'Roll', ...button }: RollActionProps): VNode {
  const real = setting('realDice');
  return (
    <>
      {!appOnly && (
        <button
          type="button"
          class="button chip dice-switch"
          aria-pressed={real}
          onClick={() => changeSetting('realDice', !real)}
        >
          <Icon shape={Hand} />
          Real dice
        </button>
      )}
      <Button look="main" {...button}>
        {children}
      </Button>
      {takesNumbers && seating().sealing && <EnterNumber />}
    </>
  );
}

export function RulesLink({ topic }: { topic: string }): VNode {
  return (
    <LinkButton to={`rules/${topic}`} look="quiet" icon={BookOpen}>
      Rules
    </LinkButton>
  );
}
