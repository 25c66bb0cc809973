// Fills in what a release needs and changesets does not know of. It has no dependencies.
import fs from 'node:fs'

const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'))

function edit(file, change) {
  const content = read(file)
  change(content)
  fs.writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`)
}

function publicFolders() {
  return ['apps', 'packages']
    .flatMap((parent) => fs.readdirSync(parent).map((name) => `${parent}/${name}`))
    .filter((folder) => fs.existsSync(`${folder}/package.json`) && !read(`${folder}/package.json`).private)
}

const steps = {
  version() {
    const { version } = read('packages/mcp/package.json')
    edit('package.json', (root) => Object.assign(root, { version }))
    edit('server.json', (server) => {
      for (const part of [server, ...server.packages]) part.version = version
    })
  },

  /** npm's provenance and the MCP registry both compare these with the repository that publishes. */
  repository() {
    const { GITHUB_SERVER_URL: host, GITHUB_REPOSITORY: repository } = process.env
    if (!host || !repository) {
      console.error('GITHUB_SERVER_URL and GITHUB_REPOSITORY are not set. Releases run in GitHub Actions.')
      process.exit(1)
    }
    const url = `${host}/${repository}`
    const name = `io.github.${repository.split('/')[0]}/openagentemail`
    for (const directory of publicFolders()) {
      edit(`${directory}/package.json`, (manifest) => {
        manifest.repository = { type: 'git', url: `git+${url}.git`, directory }
        if (manifest.mcpName) manifest.mcpName = name
      })
    }
    edit('server.json', (server) =>
      Object.assign(server, { name, repository: { url, source: 'github', subfolder: 'packages/mcp' } }),
    )
  },
}

steps[process.argv[2]]()
