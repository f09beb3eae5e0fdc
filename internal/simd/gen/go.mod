module github.com/clast-rocks/clast/internal/simd/gen

go 1.26.0
