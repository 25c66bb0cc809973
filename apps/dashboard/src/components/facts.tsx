import { type ComponentChildren, Fragment, type VNode } from 'preact'
import './facts.css'

/** Labelled values, leaving out those that are empty. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(of).map(
        ([label, value]) =>
          value && (
            <Fragment key={label}>
              <dt class="quiet">{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  )
}
