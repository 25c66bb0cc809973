import assert from 'node:assert/strict'
import {
  type AnyOperation,
  type InputOf,
  type Operation,
  type OperationNamed,
  type OutputOf,
  operations,
} from '@openagentemail/tool-schema'
import { checked } from '../timing.ts'
import type { Fixture, Role } from './fixture.ts'

export type Caller = Role | 'admin'
/** Calls an operation through the interface that is being measured. */
export type Call = (operation: Operation, input: object) => Promise<unknown>

export interface Case {
  name: string
  caller: Caller
  /** With a tool, the case runs over MCP too. */
  operation?: Operation
  /** One checked time, in milliseconds. */
  sample(fixture: Fixture, call: Call): Promise<number>
}

export function operationNamed(name: AnyOperation['name']): Operation {
  return operations.find((operation) => operation.name === name) ?? assert.fail(name)
}

/** Only the call is timed: `inputOf` may prepare, and `isRight` may look further and tidy up. */
export function calling<Name extends AnyOperation['name'], const Input extends InputOf<OperationNamed<Name>>>(
  name: string,
  caller: Caller,
  operationName: Name,
  inputOf: (fixture: Fixture) => Input | Promise<Input>,
  isRight: (output: OutputOf<OperationNamed<Name>>, fixture: Fixture, input: Input) => unknown,
): Case {
  const operation = operationNamed(operationName)
  return {
    name,
    caller,
    operation,
    async sample(fixture, call) {
      const input = await inputOf(fixture)
      return checked(
        () => call(operation, input as object),
        async (output) => {
          if (!(await isRight(output as OutputOf<OperationNamed<Name>>, fixture, input)))
            assert.fail(`wrong answer: ${JSON.stringify(output).slice(0, 200)}`)
        },
      )
    },
  }
}

/** Whether a page has the rows it should. A tool may cut it short to fit, if it says so. */
export function isFull(output: object, rows: unknown[], atLeast: number, { size }: Fixture): boolean {
  return rows.length >= ('truncated' in output ? 1 : Math.min(atLeast, size.page)) && rows.length <= size.page
}
