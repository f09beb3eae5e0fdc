//go:build ultralytics

package run

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// loadDataset compares what Ultralytics would train on with the COCO annotations.
const loadDataset = `
import json, os, sys
import numpy as np
from ultralytics.cfg import get_cfg
from ultralytics.data import build_yolo_dataset
from ultralytics.data.utils import check_det_dataset
from ultralytics.utils import USER_CONFIG_DIR
from ultralytics.utils.ops import xywh2xyxy
folder, task, side = sys.argv[1], sys.argv[2], int(sys.argv[3])
(USER_CONFIG_DIR / "Arial.ttf").touch()  # or it would be downloaded
data = check_det_dataset(folder + "/data.yaml", autodownload=False)
assert list(data["names"].values()) == ["no", "cobble: small"], data
config = get_cfg(overrides=dict(task=task, imgsz=side, mask_ratio=1, overlap_mask=False))
for split in "train", "val":
    coco = json.load(open(f"{folder}/annotations/instances_{split}.json"))
    loaded = build_yolo_dataset(config, data[split], 1, data, mode="val")
    assert len(loaded) == len(coco["images"]) and len(coco["annotations"]) > 20
    for item, image in zip(loaded, coco["images"]):
        want = [a for a in coco["annotations"] if a["image_id"] == image["id"]]
        assert os.path.basename(item["im_file"]) == image["file_name"] and item["img"].shape[1:] == (side, side)
        assert item["cls"].ravel().tolist() == [a["category_id"] - 1 for a in want], image
        for i, a in enumerate(want):
            x, y, w, h = a["bbox"]
            assert np.allclose(side * xywh2xyxy(item["bboxes"][i].numpy()), [x, y, x + w, y + h], atol=0.01), a
            if task == "segment":  # OpenCV also fills the pixels that an outline touches
                assert 0.9 * a["area"] <= item["masks"][i].sum() <= (w + 2) * (h + 2), a
    assert build_yolo_dataset(config, data[split], 1, data, mode="train")[0]["img"].shape[1:] == (side, side)
`

// Ultralytics needs 3 GB of packages, so this test is not among the interop tests. Run it as "make test-ultralytics".
func TestUltralyticsLoadsBoxesAndOutlines(t *testing.T) {
	for _, task := range []string{"detect", "segment"} {
		dir, _ := datasetInto(t, DatasetOptions{Scene: loadScene(t, twoClasses), Count: 15, Chip: 160, Task: task, Flip: true})
		python := exec.CommandContext(t.Context(), filepath.Join(os.Getenv("ULTRALYTICS"), "bin/python"), "-c", loadDataset, dir, task, "160")
		python.Env = append(os.Environ(), "YOLO_OFFLINE=true", "YOLO_CONFIG_DIR="+t.TempDir())
		if out, err := python.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", task, err, out)
		}
	}
}
