import type { ComponentChildren, VNode } from 'preact'
import type { Paged } from '../data/use-paged.ts'
import { PagedList } from './paged-list.tsx'

export interface Column<Item> {
  /** Empty for a column of buttons. */
  title: string
  cell(item: Item): ComponentChildren
}

interface TableProps<Item> {
  list: Paged<Item>
  columns: Array<Column<Item>>
  empty: ComponentChildren
}

/** On a phone each row becomes a block, headed by its first cell. */
export function Table<Item>({ list, columns, empty }: TableProps<Item>): VNode {
  return (
    <PagedList list={list} empty={empty}>
      {(items) => (
        <table>
          <thead>
            <tr>
              {columns.map(({ title }) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map((item) => (
              <tr key={list.keyOf(item)}>
                {columns.map(({ title, cell }) => (
                  <td key={title} data-title={title}>
                    {cell(item)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </PagedList>
  )
}
