import type { Source } from '../detect.ts'
import { AttachmentError } from '../errors.ts'
import type { Extracted } from '../types.ts'
import { OfficePackage } from './office-package.ts'

export async function extractOffice({ content }: Source): Promise<Extracted> {
  const office = new OfficePackage(content)
  const main = office.relationsOf('').find(({ type }) => type === 'officeDocument')?.part ?? ''
  if (/^word\/.*\.xml$/i.test(main)) return (await import('./docx.ts')).extractDocx(office, main)
  if (/^xl\/.*\.xml$/i.test(main)) return (await import('./xlsx.ts')).extractXlsx(office, main)
  throw new AttachmentError(
    'unsupported',
    'The file is a ZIP archive, or a document other than DOCX and XLSX.',
  )
}
