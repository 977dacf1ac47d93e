//go:build prebuilt

package wasmbuild

import _ "embed"

// scripts/dist writes this file with Module.Encode, and removes it again.
//
//go:embed prebuilt.bin
var prebuiltFile []byte

func init() { prebuilt = prebuiltFile }
